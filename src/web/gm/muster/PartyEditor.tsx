import { type ReactElement, useState } from "react";
import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import type { Settings } from "../../../travel/orders.ts";
import type { SheetOpening } from "../sheets/OpenSheet.tsx";
import { OrderSheet } from "../sheets/OrderSheet.tsx";
import { SuppliesFields } from "../sheets/SuppliesFields.tsx";
import { changesIn, formOf } from "../sheets/settings-form.ts";
import { useHeld } from "../table.ts";
import { asOrdered, byKey, byName, type Drafted, entryOf, membersAsOptions, vehiclesOf, withParty } from "./draft.ts";
import { OutfitForm } from "./OutfitForm.tsx";
import { Roster } from "./Roster.tsx";
import { VehiclesForm } from "./VehiclesForm.tsx";
import "./muster.css";

/** C13–C16, D4: everyone and everything that travels. It is saved as one order, so it is one Undo. */
export default function PartyEditor({ about, onClose }: SheetOpening): ReactElement {
  const held = useHeld();
  const { view } = held;
  const [before] = useState(() =>
    byKey({
      party: view.members.map((member, key): Drafted => ({ key, entry: entryOf(view, member) })),
      vehicles: vehiclesOf(view),
      supplies: formOf(held).supplies,
      outfit: view.outfit,
    }),
  );
  const [draft, setDraft] = useState(before);
  const { party, vehicles, outfit } = draft;

  const [was, now] = [byName(before), byName(draft)];
  const changed = changesIn(was, now);
  const settings: Settings = {
    party: changed.party?.map(({ entry }) => asOrdered(view, entry)),
    vehicles: changed.vehicles,
    supplies: changed.supplies,
    ...changesIn(was.outfit, now.outfit),
  };
  const order = Object.keys(changed).length > 0 ? ({ do: "set", ...settings } as const) : undefined;
  return (
    <OrderSheet title="The party" size="broad tall" verb="Save the party" order={order} onClose={onClose}>
      <Tabs>
        <TabList className="tabs" aria-label="Parts of the party">
          <Tab id="members" className="tab">
            Members
          </Tab>
          <Tab id="gear" className="tab">
            Gear and supplies
          </Tab>
          <Tab id="vehicles" className="tab">
            Vehicles
          </Tab>
        </TabList>
        <TabPanel id="members">
          <Roster
            party={party}
            first={about}
            formation={outfit.formation}
            onChange={(next) => setDraft(withParty(draft, next))}
            onFormation={(formation) => setDraft({ ...draft, outfit: { ...outfit, formation } })}
          />
        </TabPanel>
        <TabPanel id="gear" className="halves">
          <OutfitForm
            people={membersAsOptions(party, "people")}
            value={outfit}
            onChange={(next) => setDraft({ ...draft, outfit: next })}
          />
          <div className="stack">
            <h3>Supplies and containers</h3>
            <SuppliesFields value={draft.supplies} onChange={(supplies) => setDraft({ ...draft, supplies })} />
            <p className="hint">
              Containers are counted in gallons. A waterskin holds {held.rulebook.figures.stock.waterskin}.
            </p>
          </div>
        </TabPanel>
        <TabPanel id="vehicles">
          <VehiclesForm
            animals={membersAsOptions(party, "animals")}
            value={vehicles}
            onChange={(next) => setDraft({ ...draft, vehicles: next })}
          />
        </TabPanel>
      </Tabs>
    </OrderSheet>
  );
}
