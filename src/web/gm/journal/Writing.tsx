import { type ReactElement, useEffect, useRef, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { Tick } from "../../ui/choices.tsx";
import { Warning } from "../../ui/marks.tsx";
import { type Outcome, restFocus } from "../table.ts";

interface Props {
  label: string;
  text?: string;
  /** The GM chooses whether it is secret. */
  secrecy?: boolean;
  onSave: (text: string, secret: boolean) => Outcome;
  onClose: () => void;
}

/** A few lines of the GM's own. Enter saves them, and Shift and Enter starts a new line. */
export function Writing({ label, text = "", secrecy, onSave, onClose }: Props): ReactElement {
  const [typed, setTyped] = useState(text);
  const [secret, setSecret] = useState(true);
  const [refusal, setRefusal] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    field.current?.focus();
    return restFocus;
  }, []);
  async function save(): Promise<void> {
    const reason = await onSave(typed, secret);
    setRefusal(reason);
    if (reason === undefined) onClose();
  }
  return (
    <div className="stack tight">
      <textarea
        ref={field}
        className="input aloud"
        aria-label={label}
        placeholder={label}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => {
          if (event.key === "Escape") onClose();
          if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          void save();
        }}
      />
      {refusal && <Warning alert>{refusal}</Warning>}
      <div className="row">
        <Button tone="main" onClick={save}>
          Save
        </Button>
        <Button tone="plain" onClick={onClose}>
          Cancel
        </Button>
        {secrecy && <Tick label="Secret" value={secret} onChange={setSecret} />}
      </div>
    </div>
  );
}
