// Choosing among the actions that Sobremesa lists.

/** The first of these verbs that any seat may use, as a script of one move. */
export function firstListed(views, verbs) {
  for (const verb of verbs) {
    for (const [seat, view] of views.entries()) {
      const action = listed(view, verb);
      if (action) {
        return [{ seat, action: verb === "propose" ? { ...action, text: "Helado" } : action }];
      }
    }
  }
  throw new Error(`No seat can move in phase ${views[0].phase}.`);
}

export function listed(view, verb) {
  return view.actions?.find((action) => action.do === verb);
}
