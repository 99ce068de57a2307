// The browser's own fields, which a phone knows best how to fill in.
import { type ReactElement, type ReactNode, useId, useState } from "react";

interface Labelled {
  label: string;
  /** The label is only for a screen reader. */
  bare?: boolean;
}

function Field({ id, label, bare, wide, children }: Labelled & { id: string; wide?: boolean; children: ReactNode }) {
  return (
    <div className={wide ? "field wide" : "field"}>
      <label htmlFor={id} className={bare ? "unseen" : undefined}>
        {label}
      </label>
      {children}
    </div>
  );
}

interface TextProps extends Labelled {
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
  required?: boolean;
  suggestions?: readonly string[];
}

export function TextField({ value, onChange, suggestions, label, bare, ...rest }: TextProps): ReactElement {
  const id = useId();
  return (
    <Field id={id} label={label} bare={bare} wide>
      <input
        id={id}
        className="input"
        autoComplete="off"
        list={suggestions && `${id}-list`}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
      {suggestions && (
        <datalist id={`${id}-list`}>
          {[...new Set(suggestions)].map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
    </Field>
  );
}

interface NumberProps extends Labelled {
  value: number | undefined;
  onChange: (value: number | undefined) => void;
  min?: number;
  max?: number;
  /** What holds when it is left empty. */
  usual?: number | string;
  /** Gives it − and + buttons, which move it by this much. */
  step?: number;
  required?: boolean;
}

export function NumberField({ value, onChange, min, max, usual, step, required, ...named }: NumberProps): ReactElement {
  const id = useId();
  // "-" and "1." are on the way to numbers, so the text is kept for as long as it means the value.
  const [typed, setTyped] = useState("");
  const read = (text: string): number | undefined => (text === "" ? undefined : Number(text));
  const input = (
    <input
      id={id}
      className="input number"
      type="number"
      step="any"
      {...{ min, max, required }}
      placeholder={usual?.toString()}
      value={read(typed) === value ? typed : (value ?? "")}
      onFocus={(event) => event.target.select()}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(read(target.value));
      }}
    />
  );
  const nudge = (by: number, sign: string, word: string): ReactElement => (
    <button
      type="button"
      className="button"
      tabIndex={-1}
      aria-label={`${word}: ${named.label}`}
      onClick={() => onChange(Math.min(max ?? Infinity, Math.max(min ?? -Infinity, (value ?? 0) + by)))}
    >
      {sign}
    </button>
  );
  return (
    <Field id={id} {...named}>
      {step ? (
        <div className="stepper">
          {nudge(-step, "−", "Less")}
          {input}
          {nudge(step, "+", "More")}
        </div>
      ) : (
        input
      )}
    </Field>
  );
}

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  hint?: string;
}

interface SelectProps<Value extends string> extends Labelled {
  value: Value;
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string>({ value, options, onChange, ...named }: SelectProps<Value>): ReactElement {
  const id = useId();
  return (
    <Field id={id} {...named}>
      <select id={id} className="input" value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
  );
}
