// Sends the pairing form once. A second tap would cancel the first, whose code is then used up.

let sent = false;
addEventListener("pageshow", () => (sent = false));
addEventListener("submit", (event) => {
  if (sent) event.preventDefault();
  sent = true;
  setTimeout(() => (sent = false), 10000);
});
