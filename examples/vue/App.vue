<script>
export default {
  data: () => ({ level: 3, moves: [] }),
};
</script>

<template>
  <label>Level <input v-model="level" type="range" min="1" max="10"></label>
  <chuhe-board mode="play" :level="level" @move="moves = $event.target.history" />
  <output>{{ moves.join(" ") }}</output>
</template>
