import type { ReactElement, ReactNode } from "react";
import { Button } from "../ui/Button.tsx";

interface Props {
  number: number;
  title: string;
  status?: ReactNode;
  next: { label: string; idle?: boolean; run: () => void };
  onBack?: () => void;
  onLeave: () => void;
  plate: ReactNode;
  children: ReactNode;
}

export function Step({ number, title, status, next, onBack, onLeave, plate, children }: Props): ReactElement {
  return (
    <main className="frontispiece making">
      <div className="leaf">
        <div className="row ends">
          <h1>
            {title} <small className="hint">step {number} of 3</small>
          </h1>
          <Button tone="plain" icon="close" onClick={onLeave}>
            Cancel
          </Button>
        </div>
        {children}
        <div className="leaf-foot stack tight">
          <p role="status">{status}</p>
          <div className="onward">
            {onBack && <Button onClick={onBack}>Back</Button>}
            <Button tone="main" idle={next.idle} onClick={next.run}>
              {next.label}
            </Button>
          </div>
        </div>
      </div>
      <div>{plate}</div>
    </main>
  );
}
