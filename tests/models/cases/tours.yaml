about: chats with a bicycle hire and guided tour desk
slots:
  tour: {description: the name of the guided tour}
  bike type: {description: the kind of bike to hire, values: [road, mountain, electric, tandem]}
  town: {description: the town where the bikes are picked up}
  riders: {description: how many people will ride, type: number}
  pick-up time: {description: the time at which the bikes are picked up, type: time}
  weekday: {description: the day of the week of the ride}
  helmet: {description: whether the customer wants a helmet, type: boolean}
  booking code: {description: the code of an existing booking, pattern: '[A-Z]{3}-\d{4}'}
