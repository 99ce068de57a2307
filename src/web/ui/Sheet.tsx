import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { Button } from "./Button.tsx";
import { Warning } from "./marks.tsx";

export interface SheetProps {
  title: string;
  size?: "broad" | "broad tall";
  onClose: () => void;
  /** The main button. `run` gives the reason if it is refused: the sheet then stays, with all that was typed. */
  submit?: { label: string; run: () => Promise<string | undefined> };
  children: ReactNode;
}

/** A modal form. The browser's own dialog holds the focus, and needs no injected style to do it. */
export function Sheet({ title, size, onClose, submit, children }: SheetProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const sending = useRef(false);
  const titleId = useId();
  const close = (): void => dialog.current?.close();

  useLayoutEffect(() => {
    dialog.current?.showModal();
    // On a touch screen, a focused field would bring up a keyboard over the form.
    if (matchMedia("(pointer: coarse)").matches) return;
    dialog.current?.querySelector<HTMLElement>(".sheet-body :is(input:not([type=radio]), :checked, select)")?.focus();
  }, []);

  async function send(): Promise<void> {
    if (!submit || sending.current) return;
    sending.current = true;
    const reason = await submit.run();
    sending.current = false;
    setRefusal(reason);
    if (reason === undefined) close();
  }

  return (
    <dialog ref={dialog} className={`sheet ${size ?? ""}`} aria-labelledby={titleId} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void send();
        }}
      >
        <div className="sheet-head">
          <h2 id={titleId}>{title}</h2>
          <Button tone="plain" icon="close" onClick={close}>
            {submit ? "Cancel" : "Close"}
          </Button>
        </div>
        <div className="sheet-body stack">{children}</div>
        {submit && (
          <div className="sheet-foot">
            {refusal && <Warning alert>{refusal}</Warning>}
            <Button tone="main" type="submit">
              {submit.label}
            </Button>
          </div>
        )}
      </form>
    </dialog>
  );
}
