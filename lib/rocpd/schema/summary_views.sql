-- Totals. Durations are microseconds, and an average is of whole nanoseconds.
-- They use total(), since sum() fails the whole query if damaged durations overflow it.

CREATE VIEW IF NOT EXISTS top_kernels AS
SELECT name, calls AS total_calls, total / 1000.0 AS total_duration,
    CAST(total AS INTEGER) / calls / 1000.0 AS average,
    100.0 * total / sum(total) OVER () AS percentage
FROM (
    SELECT symbol.display_name AS name, count(*) AS calls,
        total(dispatch."end" - dispatch.start) AS total
    FROM rocpd_kernel_dispatch dispatch
    JOIN rocpd_info_kernel_symbol symbol
        ON (symbol.id, symbol.guid) = (dispatch.kernel_id, dispatch.guid)
    GROUP BY symbol.display_name)
ORDER BY total DESC;

-- A copy counts for its destination. These times are nanoseconds.
CREATE VIEW IF NOT EXISTS busy AS
WITH work AS (
    SELECT guid, agent_id, start, "end" FROM rocpd_kernel_dispatch
    UNION ALL
    SELECT guid, dst_agent_id, start, "end" FROM rocpd_memory_copy),
totals AS (
    SELECT guid, agent_id, CAST(total("end" - start) AS INTEGER) AS total,
        max(max("end")) OVER () - min(min(start)) OVER () AS span
    FROM work
    GROUP BY agent_id, guid)
SELECT totals.agent_id, agent.type, total AS GpuTime, span AS WallTime, 1.0 * total / span AS Busy
FROM totals
JOIN rocpd_info_agent agent ON (agent.id, agent.guid) = (totals.agent_id, totals.guid);

CREATE VIEW IF NOT EXISTS top AS
WITH work AS (
    SELECT symbol.display_name AS name, dispatch."end" - dispatch.start AS duration
    FROM rocpd_kernel_dispatch dispatch
    JOIN rocpd_info_kernel_symbol symbol
        ON (symbol.id, symbol.guid) = (dispatch.kernel_id, dispatch.guid)
    UNION ALL
    SELECT name.string, copy."end" - copy.start
    FROM rocpd_memory_copy copy
    JOIN rocpd_string name ON (name.id, name.guid) = (copy.name_id, copy.guid)
    UNION ALL
    SELECT name.string, region."end" - region.start
    FROM rocpd_region region
    JOIN rocpd_string name ON (name.id, name.guid) = (region.name_id, region.guid))
SELECT name, calls AS total_calls, total / 1000.0 AS total_duration,
    CAST(total AS INTEGER) / calls / 1000.0 AS average,
    100.0 * total / sum(total) OVER () AS percentage
FROM (SELECT name, count(*) AS calls, total(duration) AS total FROM work GROUP BY name)
ORDER BY total DESC;
