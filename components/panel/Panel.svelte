<main class="stack">
  <h1>Tabwright</h1>
</main>
