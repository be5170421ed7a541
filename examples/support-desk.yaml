about: support chats of an online shop
slots:
  reason:
    description: why the customer gets in touch
    values:
      delivery: {description: asks where an order is, examples: [My parcel has not come]}
      refund: {description: wants money back, examples: [I would like to return this]}
      exchange: {description: wants another size or colour, examples: [It does not fit]}
      damage: {description: an item came broken or faulty, examples: [It arrived cracked]}
      account: {description: cannot sign in, examples: [I forgot my password]}
  product: {description: the product that the chat is about, examples: [rain jacket]}
  size: {description: the size that is wanted, values: [small, medium, large]}
  order id: {description: the order number, pattern: '[A-Z]{2}-\d{5}'}
  amount: {description: the amount that was paid, type: money}
  delivery day: {description: the day on which the order should come, type: date}
  email: {description: the customer's e-mail address, type: email, private: true}
