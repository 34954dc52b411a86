<script lang="ts">
import "stillwater-elements/svelte";
import "stillwater-elements/wake-sea";

function report(energy: number) {
  if (energy > 0.05) document.title = "Stirred";
}
</script>

<wake-sea hull-size={1.5} paused={false} onenergy={({ detail }) => report(detail.energy)}>
  <h1>Harbour Books</h1>
</wake-sea>
