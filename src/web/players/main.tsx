import "../look/fonts.css";
import "../look/base.css";
import "../ui/controls.css";
import "../ui/overlays.css";
import { createRoot } from "react-dom/client";
import { startTheme } from "../look/theme.ts";
import { PlayersPage } from "./PlayersPage.tsx";

startTheme();
// A new link pasted over the old changes only the fragment, which loads nothing by itself.
window.addEventListener("hashchange", () => location.reload());
createRoot(document.getElementById("page") as HTMLElement).render(<PlayersPage />);
