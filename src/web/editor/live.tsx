// Fields that store themselves one by one, so that there is nothing to save, and none can overwrite another.
import {
  type KeyboardEvent,
  type ReactElement,
  type Ref,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
} from "react";
import type { Outcome } from "../gm/table.ts";
import { Tick } from "../ui/choices.tsx";
import { type Option, Select } from "../ui/fields.tsx";
import { Icon } from "../ui/Icon.tsx";

interface Live<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => Outcome;
}

/** Shows a choice at once, until the campaign has answered. */
export function useLive<Value>(value: Value, send: (value: Value) => Outcome): [Value, (value: Value) => void] {
  const [pending, setPending] = useState<{ value: Value }>();
  const choose = (chosen: Value): void => {
    const mine = { value: chosen };
    setPending(mine);
    void send(chosen).then(() => setPending((now) => (now === mine ? undefined : now)));
  };
  return [pending ? pending.value : value, choose];
}

export function LiveTick({ value, onChange, ...rest }: Live<boolean>): ReactElement {
  const [shown, choose] = useLive(value, onChange);
  return <Tick {...rest} value={shown} onChange={choose} />;
}

export function LiveSelect<Value extends string>(
  props: Live<Value> & { options: readonly Option<Value>[]; bare?: boolean },
): ReactElement {
  const [shown, choose] = useLive(props.value, props.onChange);
  return <Select {...props} value={shown} onChange={choose} />;
}

interface TextProps extends Live<string> {
  /** One line unless said. */
  kind?: "prose" | "secret" | "number";
  /** Left empty, it goes back to what it was. */
  required?: boolean;
  bare?: boolean;
  placeholder?: string;
  ref?: Ref<HTMLInputElement>;
}

/** It is sent on leaving the field, or on Enter. If it is refused, what was typed stays. */
export function LiveText({ label, value, onChange, kind, required, bare, placeholder, ref }: TextProps): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [refused, setRefused] = useState(false);
  const unsent = useRef<string>(undefined);
  const send = async (): Promise<void> => {
    const text = unsent.current;
    unsent.current = undefined;
    if (text === undefined) return;
    const pointless = text.trim() === value || (required && text.trim() === "");
    const reason = pointless ? undefined : await onChange(text.trim());
    setRefused(reason !== undefined);
    if (!reason && unsent.current === undefined) setTyped(undefined);
  };
  // A tap on the map can take the field away with no blur.
  const leave = useEffectEvent(send);
  useEffect(() => () => void leave(), []);
  const shared = {
    id,
    placeholder,
    value: typed ?? value,
    "aria-invalid": refused || undefined,
    onBlur: send,
    onChange({ target }: { target: { value: string } }): void {
      unsent.current = target.value;
      setTyped(target.value);
    },
    onKeyDown({ key, currentTarget }: KeyboardEvent): void {
      if (key === "Enter" && currentTarget.tagName === "INPUT") void send();
      if (key !== "Escape") return;
      unsent.current = undefined;
      setTyped(undefined);
      setRefused(false);
    },
  };
  return (
    <div className={kind === "number" ? "field" : kind === "secret" ? "field wide hushed" : "field wide"}>
      <label htmlFor={id} className={bare ? "unseen" : undefined}>
        {kind === "secret" && <Icon name="secret" />} {label}
      </label>
      {kind === "prose" || kind === "secret" ? (
        <textarea className="input" {...shared} />
      ) : kind === "number" ? (
        <input className="input number" type="number" step="any" {...shared} />
      ) : (
        <input className="input" autoComplete="off" ref={ref} {...shared} />
      )}
    </div>
  );
}

export function LiveNumber({
  value,
  onChange,
  ...rest
}: Live<number | undefined> & Pick<TextProps, "required" | "placeholder" | "bare">): ReactElement {
  const send = (text: string): Outcome => onChange(text === "" ? undefined : Number(text));
  return <LiveText {...rest} kind="number" value={value?.toString() ?? ""} onChange={send} />;
}

interface NotesProps {
  of: { note?: string; secret?: string };
  onChange: (set: { note?: string; secret?: string }) => Outcome;
}

export function Notes({ of: { note = "", secret = "" }, onChange }: NotesProps): ReactElement {
  return (
    <>
      <LiveText label="Note for the players" kind="prose" value={note} onChange={(text) => onChange({ note: text })} />
      <LiveText label="Secret" kind="secret" value={secret} onChange={(text) => onChange({ secret: text })} />
    </>
  );
}
