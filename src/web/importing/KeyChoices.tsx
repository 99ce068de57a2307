import type { ReactElement } from "react";
import type { KeyLaying } from "../../campaign/importing/keys.ts";
import { Tick } from "../ui/choices.tsx";

export function OpenKey(props: { value: boolean | undefined; onChange: (open: boolean) => void }): ReactElement {
  return <Tick label="Tell players a hex's description when they enter it" {...props} />;
}

/** For a key that is laid over a map. */
export function KeyChoices({
  value,
  onChange,
}: {
  value: KeyLaying;
  onChange: (key: KeyLaying) => void;
}): ReactElement {
  return (
    <div>
      <OpenKey value={value.open} onChange={(open) => onChange({ ...value, open })} />
      <Tick
        label="Use the key's terrain in place of the map's"
        value={value.repaint}
        onChange={(repaint) => onChange({ ...value, repaint })}
      />
    </div>
  );
}
