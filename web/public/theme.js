// Applies the chosen theme before the first paint, and follows a choice made in another tab.
// It is a file of its own because modules run too late and the page allows no inline script.
{
  const apply = () => {
    try {
      document.documentElement.dataset.theme = localStorage.getItem("laterbox.theme") ?? "system";
    } catch {
      // Blocked storage holds no choice.
    }
  };
  apply();
  window.addEventListener("storage", apply);
}
