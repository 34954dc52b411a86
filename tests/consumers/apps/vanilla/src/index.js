import "stillwater-elements/wake-sea";

const sea = document.body.appendChild(document.createElement("wake-sea"));
sea.hullSize = 1.5;
sea.addEventListener("energy", ({ detail }) => {
  if (detail.energy > 0.05) document.title = "Stirred";
});
