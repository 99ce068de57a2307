import "./look/fonts.css";
import "./look/base.css";
import "./ui/controls.css";
import "./ui/overlays.css";
import { createRoot } from "react-dom/client";
import { App } from "./App.tsx";
import { startTheme } from "./look/theme.ts";

startTheme();
createRoot(document.getElementById("page") as HTMLElement).render(<App />);
