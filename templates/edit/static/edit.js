// The forms work without this. It sends a chosen or dropped file at once, follows a run, and keeps the reader's place.
const form = document.getElementById("step");
const upload = document.getElementById("upload");

if (upload) {
  const send = document.getElementById("send");
  const chosen = () => {
    const isTooLarge = upload.files[0]?.size >= upload.dataset.most;
    document.getElementById("too-large").hidden = !isTooLarge;
    if (isTooLarge) upload.value = "";
    if (upload.files.length) send.click();
  };
  send.hidden = true;
  upload.addEventListener("change", chosen);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    upload.files = event.dataTransfer.files;
    chosen();
  });
}

const status = document.querySelector("[data-progress]");
async function follow() {
  const progress = await (await fetch(status.dataset.progress)).json();
  if (!progress.is_running) return location.reload();
  status.textContent = progress.text;
  setTimeout(follow, 500);
}
if (status) follow();

// A second click would be refused as an edit of an older file.
form?.addEventListener("submit", (event) => {
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  const staysInPlace = ["remove", "language", ""].includes(event.submitter.name) || event.submitter.dataset.stays;
  sessionStorage.place = staysInPlace ? JSON.stringify([location.pathname, scrollY]) : "[]";
});
addEventListener("pageshow", () => {
  if (form) form.ariaBusy = null;
  const [path, top] = JSON.parse(sessionStorage.place ?? "[]");
  const wrong = document.querySelector("[aria-invalid]");
  sessionStorage.place = "[]";
  if (wrong) {
    wrong.closest("details")?.setAttribute("open", "");
    wrong.focus();
  } else if (path === location.pathname && !document.querySelector(".alert")) scrollTo(0, top);
});
