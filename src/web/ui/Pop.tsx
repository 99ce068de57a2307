import type { ReactElement, ReactNode } from "react";
import { Button, Dialog, DialogTrigger, Heading, type PopoverProps } from "react-aria-components";
import { Panel } from "./Panel.tsx";

interface Props {
  /** What is pressed. */
  label: ReactNode;
  className?: string;
  title: string;
  placement?: PopoverProps["placement"];
  children: ReactNode | ((close: () => void) => ReactNode);
}

/** A button with a small panel that opens beside it. */
export function Pop({ label, className = "figure", title, placement = "top", children }: Props): ReactElement {
  return (
    <DialogTrigger>
      <Button className={className}>{label}</Button>
      <Panel placement={placement}>
        <Dialog className="pop-body stack">
          {({ close }) => (
            <>
              <Heading slot="title">{title}</Heading>
              {typeof children === "function" ? children(close) : children}
            </>
          )}
        </Dialog>
      </Panel>
    </DialogTrigger>
  );
}
