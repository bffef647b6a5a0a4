/** Whatever can go inside an element. JSDoc cannot write a type that contains itself. */
export type Child = Node | string | number | false | null | undefined | Child[];
