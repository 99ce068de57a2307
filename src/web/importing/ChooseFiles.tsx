import { type ReactElement, useRef } from "react";
import { Button } from "../ui/Button.tsx";
import { bring } from "./inbox.ts";

export function ChooseFiles({ label }: { label: string }): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="file" onClick={() => chooser.current?.click()}>
        {label}
      </Button>
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          if (target.files?.length) bring(target.files);
          // Or the same file, once mended, could not be chosen again.
          target.value = "";
        }}
      />
    </>
  );
}
