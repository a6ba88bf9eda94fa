/** Text that is already markup. Anything else that goes into `html` is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Part = Markup | string | number | false | readonly Part[];

function markupOf(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === 'object') return part.map(markupOf).join('');
  if (typeof part === 'number') return String(Math.round(part * 100) / 100);
  return part === false ? '' : part.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  const tidy = strings.map((text) => text.replace(/\s+/g, ' '));
  return new Markup(String.raw({ raw: tidy }, ...parts.map(markupOf)));
}

export function table(heads: readonly string[], rows: readonly (readonly Part[])[]): Markup {
  const head = heads.map((text) => html`<th>${text}</th>`);
  const body = rows.map(
    (row) =>
      html`<tr>
        ${row.map((cell) => html`<td>${cell}</td>`)}
      </tr>`,
  );
  return html`<div class="scroll">
    <table>
      <tr>
        ${head}
      </tr>
      ${body}
    </table>
  </div>`;
}

export function card(title: string, note: Part, body: Part, wide: boolean = false): Markup {
  return html`<section class="${wide ? 'wide' : ''}">
    <h2>${title}</h2>
    <p>${note}</p>
    ${body}
  </section>`;
}
