/** What the operator calls the product. It comes with the page, so it is known before any request and without a network. */
export const PRODUCT = document.querySelector("meta[name=application-name]")?.getAttribute("content") ?? "";
