import type { ReactElement, ReactNode } from "react";
import { Button, Dialog, DialogTrigger, Heading, Popover, type PopoverProps } from "react-aria-components";

interface Props {
  /** What is pressed. */
  label: ReactNode;
  className?: string;
  title: string;
  placement?: PopoverProps["placement"];
  children: ReactNode | ((close: () => void) => ReactNode);
}

/** A button with a small panel that opens beside it. */
export function Pop({ label, className = "figure", title, placement = "top", children }: Props): ReactElement {
  return (
    <DialogTrigger>
      <Button className={className}>{label}</Button>
      <Popover className="pop" placement={placement} containerPadding={8}>
        <Dialog className="pop-body stack">
          {({ close }) => (
            <>
              <Heading slot="title">{title}</Heading>
              {typeof children === "function" ? children(close) : children}
            </>
          )}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
