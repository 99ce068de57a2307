import type { ReactElement, ReactNode } from "react";
import type { Chunks, PlayersView } from "../../campaign/players/view.ts";
import { Icon, skyIcon } from "../ui/Icon.tsx";
import { Asks } from "./Asks.tsx";
import { Characters } from "./Characters.tsx";
import { PartyMap } from "./PartyMap.tsx";
import { Stores } from "./Stores.tsx";
import type { Seat } from "./seat.ts";
import { Scene, Tale } from "./Tale.tsx";
import "./players.css";

interface Props {
  view: PlayersView;
  chunks: Chunks;
  seat?: Seat;
  heading: "h1" | "h2";
  /** The page's own buttons. */
  children?: ReactNode;
}

/** All that the players see. The GM's screen shows this same thing when it hides its secrets. */
export function PlayersScreen({ view, chunks, seat, heading: Heading, children }: Props): ReactElement {
  return (
    <div className="players">
      <div className="players-sheet">
        <div className="players-head">
          <Heading>{view.name}</Heading>
          <p>
            <strong>Day {view.day}</strong> · {view.time}
          </p>
          <p className="players-weather">
            <Icon name={skyIcon(view.sky, view.dark)} /> {view.weather}
          </p>
        </div>
        <PartyMap view={view} chunks={chunks} seat={seat} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and on a display holds nothing else to focus */}
        <section className="players-side" aria-label="The party's news" tabIndex={0}>
          <Scene scene={view.scene} />
          <Stores stocks={view.stocks} />
          <Characters view={view} seat={seat} />
          <Tale lines={view.lines.filter(({ text }) => text !== view.scene?.text)} />
          {children && <div className="players-foot">{children}</div>}
        </section>
        <Asks asks={view.asks} seat={seat} />
      </div>
    </div>
  );
}
