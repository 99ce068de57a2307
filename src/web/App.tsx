import { Component, lazy, type ReactElement, type ReactNode, Suspense, startTransition, useState } from "react";
import type { Source } from "../campaign/commands.ts";
import { FileDrop } from "./first/FileDrop.tsx";
import { FirstPage } from "./first/FirstPage.tsx";
import { GmScreen } from "./gm/GmScreen.tsx";
import { useCampaignId } from "./link/address.ts";
import { Stopped } from "./ui/Stopped.tsx";

const NewCampaign = lazy(() => import("./first/NewCampaign.tsx"));

class Net extends Component<{ children: ReactNode }, { fell: boolean }> {
  override state = { fell: false };
  static getDerivedStateFromError = (): { fell: boolean } => ({ fell: true });

  override render(): ReactNode {
    return this.state.fell ? <Stopped>This page has gone wrong. Your campaign is saved.</Stopped> : this.props.children;
  }
}

/** Chooses the screen. */
export function App(): ReactElement {
  const campaign = useCampaignId();
  const [making, setMaking] = useState<{ source: Source; serial: number }>();
  const make = (source: Source): void =>
    startTransition(() => setMaking((before) => ({ source, serial: (before?.serial ?? 0) + 1 })));
  return (
    <Net>
      <Suspense>
        {making ? (
          <NewCampaign key={making.serial} source={making.source} onLeave={() => setMaking(undefined)} />
        ) : campaign ? (
          <GmScreen key={campaign} id={campaign} />
        ) : (
          <FirstPage onMake={make} />
        )}
      </Suspense>
      <FileDrop onSource={make} />
    </Net>
  );
}
