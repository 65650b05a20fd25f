// A page that waits for the teacher asks for itself again, and follows when it is sent elsewhere.

async function look() {
  try {
    const response = await fetch(location.href);
    if (response.redirected) return location.replace(response.url);
  } catch {
    // The server is away for the moment.
  }
  setTimeout(look, 2000);
}

setTimeout(look, 1000);
