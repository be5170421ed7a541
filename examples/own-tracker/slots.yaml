# The draft that `turnstate discover` makes of chats.csv, once edited. The shop and its chats are made up.
about: support chats of an online shop for camping gear
slots:
  reason:
    description: why the customer gets in touch
    values:
      late delivery:
        description: asks where an order is
        examples: ["My parcel still hasn't arrived.", "Why is my package taking so long to arrive?"]
      refund:
        description: wants money back
        examples: ["When will I get my refund?", "Can I return this and get my money back?"]
      damaged item:
        description: got something that is broken
        examples: ["The item was damaged when I opened the box.", "What I ordered arrived cracked."]
      change delivery day:
        description: wants the order on another day
        examples: ["I need to reschedule my delivery.", "Is it possible to pick another delivery date?"]
      cannot log in:
        description: has no access to the account
        examples: ["I can't log in to my account.", "I forgot my password."]
  order number: {description: the order number, pattern: 'TS-\d{5}'}
  product: {description: the product that the chat is about, examples: [tent, rain jacket]}
  amount: {description: the amount to refund, type: money}
  delivery day: {description: the day on which the order should come, type: date}
  email: {description: the customer's e-mail address, type: email, private: true}
