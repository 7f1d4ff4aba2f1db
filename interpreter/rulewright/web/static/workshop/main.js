// The workshop tab.

export function mount(element) {
  element.replaceChildren();
}
