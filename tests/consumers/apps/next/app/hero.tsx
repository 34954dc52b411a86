"use client";

import { WakeSea } from "stillwater-elements/react";

function report(energy: number) {
  if (energy > 0.05) document.title = "Stirred";
}

export function Hero() {
  return (
    <WakeSea hullSize={1.5} onEnergy={({ detail }) => report(detail.energy)}>
      <h1>Harbour Books</h1>
      <a data-buoy href="/">
        Shop
      </a>
    </WakeSea>
  );
}
