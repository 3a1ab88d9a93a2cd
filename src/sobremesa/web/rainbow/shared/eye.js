import { art } from "../../shell/kit/dom.js";

export const eye = () =>
  art`<svg class="rb-picture" viewBox="0 0 100 100" aria-hidden="true">
    <g stroke="#3a2740" stroke-width="6" stroke-linecap="round" stroke-linejoin="round">
      <path d="M50 28V14M27 35l-8-12m54 12 8-12" fill="none"/>
      <path d="M6 56Q50 2 94 56Q50 106 6 56z" fill="#fffaf0"/>
    </g>
    <circle cx="50" cy="55" r="19" fill="#3a78d8"/>
    <circle cx="50" cy="55" r="10" fill="#3a2740"/>
    <circle cx="57" cy="48" r="5" fill="#fff"/>
  </svg>`;
