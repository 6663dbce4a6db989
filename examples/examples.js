for (const section of document.querySelectorAll('section')) {
  const board = section.querySelector('pintu-board');
  section.querySelector('button')?.addEventListener('click', () => board.shuffle());
  section.addEventListener('change', ({ target }) => {
    if (target.type !== 'file') board.setAttribute(target.name, target.value);
    else if (target.files.length > 0) board.picture = target.files[0];
  });
}
