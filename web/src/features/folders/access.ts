export const ACCESS = [
  { value: "read", text: "Read only" },
  { value: "write", text: "Read and change" },
] as const;
