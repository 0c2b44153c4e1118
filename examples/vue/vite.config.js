import vue from "@vitejs/plugin-vue";

// Vue asks to be told which tags are custom elements and not components of its own.
export default {
  plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === "chuhe-board" } } })],
};
