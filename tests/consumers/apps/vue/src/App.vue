<script setup lang="ts">
import { WakeSea, type WakeSeaElement } from "stillwater-elements/vue";
import { ref } from "vue";

const sea = ref<WakeSeaElement>();

function report(energy: number) {
  if (energy > 0.05 && sea.value?.hullSize === 1.5) document.title = "Stirred";
}
</script>

<template>
  <WakeSea ref="sea" :hull-size="1.5" :paused="false" @energy="report($event.detail.energy)">
    <h1>Harbour Books</h1>
  </WakeSea>
</template>
