const [period, start, bar, status] = ["period", "start", "bar", "status"].map((id) =>
  document.getElementById(id),
);

start.addEventListener("click", async () => {
  const total = Number(period.value);
  start.disabled = true;
  for (let step = 1; step <= 20; step++) {
    bar.value = step / 20;
    status.textContent = `${((total * step) / 20).toLocaleString("en")} rows written…`;
    await new Promise((resolve) => setTimeout(resolve, 60));
  }
  status.textContent = `Done: ${total.toLocaleString("en")} rows.`;
  start.disabled = false;
});
