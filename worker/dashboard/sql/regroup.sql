-- Follows a change of the domains in table `slots`.

CREATE OR REPLACE TABLE slot_values AS
SELECT conversation, slot, value, confidence, known.domain, filled_at_turn,
       coalesce(filled_at_turn = max(filled_at_turn) OVER (PARTITION BY conversation, known.domain), false) AS filled_last,
       row_number() OVER (PARTITION BY conversation, known.domain) = 1 AS counts_domain
FROM slot_values JOIN (SELECT DISTINCT slot, domain FROM slots) known USING (slot) ORDER BY conversation;
