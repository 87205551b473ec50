-- Format 1 read both of these from the PC each time. From here on they are the centre's own.
INSERT INTO preferences VALUES ('timeZone', json_quote(system_time_zone()));
UPDATE priceLists SET rates = json_set(rates, '$.decimals', CAST(usual_decimals(rates ->> 'currency') AS INTEGER));
