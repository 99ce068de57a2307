import { lazy, type ReactElement, Suspense, useState } from "react";
import { Button } from "../ui/Button.tsx";
import { usePlayers } from "./players.ts";
import "./invite.css";

const InviteSheet = lazy(() => import("./InviteSheet.tsx"));

export function InviteButton(): ReactElement {
  const [open, setOpen] = useState(false);
  const screens = usePlayers()?.desk.seats.length ?? 0;
  return (
    <>
      <Button tone="plain" icon="people" onClick={() => setOpen(true)}>
        <span>
          Invite
          {screens > 0 && (
            <span className="invite-count">
              {screens}
              <span className="unseen"> joined</span>
            </span>
          )}
        </span>
      </Button>
      <Suspense>{open && <InviteSheet onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
