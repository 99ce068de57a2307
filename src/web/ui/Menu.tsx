import type { ReactElement, ReactNode } from "react";
import { Button, Header, Menu as List, MenuItem, MenuSection, MenuTrigger } from "react-aria-components";
import { Icon, type IconName } from "./Icon.tsx";
import { useKeys } from "./keys.ts";
import { Panel } from "./Panel.tsx";

export interface Action {
  label: string;
  icon: IconName;
  shortcut?: string;
  run: () => unknown;
}

export interface ActionGroup {
  title: string;
  /** One that does not apply just now is `false`. */
  actions: (Action | false)[];
}

interface Props {
  label: ReactNode;
  className: string;
  placement: "top end" | "bottom end";
  groups: ActionGroup[];
}

export function Menu({ label, className, placement, groups }: Props): ReactElement {
  const keyed = groups.flatMap(({ actions }) => actions.flatMap((one) => (one !== false && one.shortcut ? [one] : [])));
  useKeys(Object.fromEntries(keyed.map(({ shortcut, run }) => [shortcut, run])));
  return (
    <MenuTrigger>
      <Button className={className}>{label}</Button>
      <Panel placement={placement}>
        <List className={groups.length > 2 ? "menu columns" : "menu"}>
          {groups.map(({ title, actions }) => (
            <MenuSection key={title}>
              <Header className="rubric">{title}</Header>
              {actions
                .filter((action) => action !== false)
                .map(({ label: text, icon, shortcut, run }) => (
                  <MenuItem key={text} className="menu-item" textValue={text} onAction={run}>
                    <Icon name={icon} />
                    {text}
                    {shortcut && (
                      <span className="menu-key" aria-hidden="true">
                        <kbd>{shortcut}</kbd>
                      </span>
                    )}
                  </MenuItem>
                ))}
            </MenuSection>
          ))}
        </List>
      </Panel>
    </MenuTrigger>
  );
}
