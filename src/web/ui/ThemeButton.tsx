import type { ReactElement } from "react";
import { switchTheme, useTheme } from "../look/theme.ts";
import { Button } from "./Button.tsx";

export function ThemeButton(): ReactElement {
  const dark = useTheme() === "dark";
  return (
    <Button tone="small" icon={dark ? "sun" : "moon"} onClick={switchTheme}>
      {dark ? "Light theme" : "Dark theme"}
    </Button>
  );
}
