import "zone.js";
import "@angular/compiler";
import "stillwater-elements";
import { Component, CUSTOM_ELEMENTS_SCHEMA } from "@angular/core";
import { bootstrapApplication } from "@angular/platform-browser";

window.checks = 0;

const App = Component({
  selector: "app-root",
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `<sardine-shoal #shoal [count]="count" (pause)="presses = presses + 1" (play)="presses = presses + 1">
      <p data-obstacle style="width: 50px">Rock</p>
    </sardine-shoal>
    <button (click)="count = 900; shoal.startle(400, 150); shoal.steer(10, 10); shoal.play()">Stir</button>
    <output>{{ presses }}</output>`,
})(
  class {
    count = 1000;
    presses = 0;

    ngDoCheck() {
      window.checks++;
    }
  },
);

bootstrapApplication(App).then((app) => app.isStable.subscribe((isStable) => Object.assign(window, { isStable })));
