export const ANALYSIS_CSS = `
.gauge{flex:none;width:8px;border-radius:4px;overflow:hidden;display:flex;flex-direction:column-reverse;background:#23262b;
  box-shadow:0 0 0 1px #8886;position:relative;forced-color-adjust:none}
[data-bottom=black] .gauge{flex-direction:column}
.gauge i{height:50%;background:#e2503f;transition:height .4s}
.gauge::after{content:"";position:absolute;inset:calc(50% - 1px) 0;background:#fff}
.live{padding:2px 6px 4px;flex:none}
.live-head{display:flex;align-items:center;justify-content:space-between;padding-right:6px;font-size:13px}
.switch{display:flex;align-items:center;gap:8px;height:36px;padding:0 6px;font-weight:600}
.switch::before{content:"";width:30px;height:18px;border-radius:9px;transition:background-position .15s;
  background:radial-gradient(circle,var(--surface) 6px,transparent 7px) 0/18px 18px no-repeat #8a8178;forced-color-adjust:none}
.switch[aria-checked=true]::before{background-color:var(--accent);background-position:100%}
.pv{display:block;width:100%;height:28px;line-height:28px;padding:0 6px;font-size:14px;overflow:hidden;white-space:nowrap;
  text-overflow:ellipsis;word-spacing:3px}
.pv:empty{visibility:hidden}
.pv b{display:inline-block;min-width:50px;font-variant-numeric:tabular-nums}
.tree{min-height:84px;max-height:230px}
@container (min-width:600px){.tree{min-height:44px}.panel{overflow-y:auto;scrollbar-width:thin}}
.aside{grid-column:1/-1;margin:2px 0;font-size:14px;overflow-wrap:anywhere}
.remark{margin:2px 6px;font-size:13px;opacity:.85;white-space:pre-wrap}
.branch{margin:2px 0 2px 8px;padding-left:4px;border-left:2px solid var(--faint)}
.branch .branch .branch .branch .branch{margin-left:-6px}
.branch .move{padding:3px 4px;min-width:24px}
.grade{display:inline-block;margin-left:4px;padding:0 5px;border-radius:9px;font-size:12px;font-weight:700;color:#fff;background:#1d7332}
.grade[data-tone=other]{background:#3567b0}
.grade[data-tone=dubious]{background:#9a5a00}
.grade[data-tone=bad]{background:#c0261d}
.note{all:unset;box-sizing:border-box;flex:none;height:58px;padding:8px 12px;border-top:1px solid var(--faint);font-size:14px;
  white-space:pre-wrap;overflow-wrap:anywhere;overflow-y:auto;cursor:text}
.note::placeholder{color:inherit;opacity:.72}
.panel .tools{order:0}
.panel .tools button{height:40px}
@media (pointer:coarse){.note{font-size:16px}}
@media (prefers-reduced-motion:reduce){.gauge i,.switch::before{transition:none}}
`;
