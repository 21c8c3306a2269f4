// The one thing that the host uses and Node 20 lacks.
Promise.withResolvers ??= <T>() => {
  const resolvers = {} as PromiseWithResolvers<T>;
  resolvers.promise = new Promise<T>((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
  return resolvers;
};
