import { StrictMode, useRef } from "react";
import { createRoot } from "react-dom/client";
import { WakeSea, type WakeSeaElement } from "stillwater-elements/react";

function App() {
  const sea = useRef<WakeSeaElement>(null);
  const report = (energy: number) => {
    if (energy > 0.05 && sea.current?.matches(".hero[hull-size='1.5']:not([paused])")) document.title = "Stirred";
  };
  return (
    <>
      <WakeSea
        ref={sea}
        className="hero"
        hullSize={1.5}
        paused={false}
        onEnergy={({ detail }) => report(detail.energy)}
      >
        <h1>Harbour Books</h1>
      </WakeSea>
      <letter-grid mode="dots" hidden />
    </>
  );
}

createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
