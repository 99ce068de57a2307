import { type ReactElement, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { RulebookContext, useRulebookOf } from "../explain/rulebook.ts";
import { UNREACHABLE } from "../link/call.ts";
import { CampaignLink } from "../link/campaign-link.ts";
import type { Held } from "../link/held.ts";
import { Button } from "../ui/Button.tsx";
import { OneOf, optionsOf } from "../ui/choices.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Stopped } from "../ui/Stopped.tsx";
import { Atlas } from "./atlas/Atlas.tsx";
import { CampDrawer } from "./camp/CampDrawer.tsx";
import { Journal } from "./journal/Journal.tsx";
import { Masthead } from "./Masthead.tsx";
import { OrdersBar } from "./orders/OrdersBar.tsx";
import { PartyPanel } from "./party/PartyPanel.tsx";
import { Prompts } from "./prompts/Prompts.tsx";
import { OpenSheet } from "./sheets/OpenSheet.tsx";
import { HandsContext, HeldContext } from "./table.ts";
import { useHandling } from "./use-hands.ts";
import { withoutSecrets } from "./without-secrets.ts";
import "./screen.css";

/** A phone shows one of these at a time. */
const PANES = ["party", "map", "journal"] as const;

interface Props {
  link: CampaignLink;
  whole: Held;
  connected: boolean;
  busy: boolean;
}

function Table({ link, whole, connected, busy }: Props): ReactElement {
  const { hands, refusal, dismiss, opened, close, once, setOnce } = useHandling(link);
  const [hidden, setHidden] = useState(false);
  const [camping, setCamping] = useState(false);
  const [pane, setPane] = useState<(typeof PANES)[number]>("map");
  const held = useMemo(() => (hidden ? withoutSecrets(whole) : whole), [hidden, whole]);
  const rulebook = useRulebookOf(held.rulebook, hands.open);
  const showCamp = (): void => {
    setCamping(!camping);
    setPane("map");
  };
  return (
    <HandsContext value={hands}>
      <HeldContext value={held}>
        <RulebookContext value={rulebook}>
          <div className="gm" data-pane={pane} data-revision={held.view.revision} data-busy={busy}>
            <Masthead hidden={hidden} onHide={setHidden} />
            <main>
              <div className="pane-switch">
                <OneOf label="Show" bare options={optionsOf(PANES)} value={pane} onChange={setPane} />
              </div>
              <PartyPanel camping={camping} onCamp={showCamp} />
              <Atlas>{camping && <CampDrawer onClose={showCamp} />}</Atlas>
              <Journal hidden={hidden} />
              <Prompts hidden={hidden} onShow={() => setHidden(false)} />
              <OrdersBar hidden={hidden} once={once} onOnce={setOnce} />
            </main>
            {opened && <OpenSheet {...opened} onClose={close} />}
          </div>
          {(!connected || (refusal && refusal !== UNREACHABLE)) && (
            <div className="notice warning" role="alert">
              <Icon name="warning" />
              {connected ? refusal : "The connection to Sixwatch is lost. Play so far is saved. Trying again…"}
              {connected && <Button onClick={dismiss}>OK</Button>}
            </div>
          )}
        </RulebookContext>
      </HeldContext>
    </HandsContext>
  );
}

export function GmScreen({ id }: { id: string }): ReactElement | null {
  const [link] = useState(() => new CampaignLink(id));
  const { held, connected, busy, fault } = useSyncExternalStore(link.subscribe, link.now);
  useEffect(() => {
    const following = new AbortController();
    void link.follow(following.signal);
    return () => following.abort();
  }, [link]);
  const name = held?.view.name;
  useEffect(() => {
    if (name) document.title = `${name} · Sixwatch`;
    return () => void Object.assign(document, { title: "Sixwatch" });
  }, [name]);

  if (fault || (!held && !connected)) return <Stopped>{fault ?? UNREACHABLE}</Stopped>;
  return held ? <Table link={link} whole={held} connected={connected} busy={busy} /> : null;
}
