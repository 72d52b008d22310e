SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA queue_table;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE queue_table.messages (
    id bigint NOT NULL,
    queue text NOT NULL,
    topic text NOT NULL,
    subject text NOT NULL,
    body bytea NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    leased_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    deliveries integer DEFAULT 0 NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000', autovacuum_vacuum_cost_delay='0');
CREATE FUNCTION queue_table.remove_and_claim(queue_name text, done bigint[], max_rows integer, max_bytes integer, lease_ms bigint) RETURNS SETOF queue_table.messages
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    AS $$
begin
    delete from queue_table.messages where queue = queue_name and id = any (done);
    return query
    with free as materialized (
        select id, octet_length(body) as bytes
        from queue_table.messages
        where queue = queue_name and leased_until < clock_timestamp()
        order by id
        limit max_rows
        for update skip locked
    ), sized as (
        select id, sum(bytes) over (order by id) - bytes as bytes_before from free
    )
    update queue_table.messages
    set leased_until = clock_timestamp() + lease_ms * interval '1 millisecond', deliveries = deliveries + 1
    where queue = queue_name and id = any (array(select id from sized where bytes_before < max_bytes))
    returning *;
end
$$;
CREATE TABLE queue_table.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
ALTER TABLE queue_table.messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME queue_table.messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO queue_table.flyway_schema_history VALUES (0, NULL, '<< Flyway Schema Creation >>', 'SCHEMA', '"queue_table"', NULL, 'waybill', '2026-12-29 22:30:19.034721', 0, true);
INSERT INTO queue_table.flyway_schema_history VALUES (1, '1', 'queue table', 'SQL', 'V1__queue_table.sql', 470206534, 'waybill', '2026-12-29 22:30:19.098319', 68, true);
INSERT INTO queue_table.messages OVERRIDING SYSTEM VALUE VALUES (115, 'waybill.delivery.orders', 'order.accepted', '01a2c3ee-9387-740d-a9f8-6ed8fd85001a', '\x7b227370656376657273696f6e223a22312e30222c226964223a2230316132633365652d393338372d373430642d613966382d3665643866643835303031612f313739383538333532323138333836382f6f726465722e6163636570746564222c22736f75726365223a222f77617962696c6c2f6f726465722d73657276696365222c2274797065223a226465762e77617962696c6c2e6f726465722e6163636570746564222c227375626a656374223a2230316132633365652d393338372d373430642d613966382d366564386664383530303161222c2274696d65223a22323032362d31322d32395432323a33323a30322e3138333836385a222c2264617461223a7b226964223a2230316132633365652d393338372d373430642d613966382d366564386664383530303161222c2276657273696f6e223a313739383538333532323138333836382c227265666572656e6365223a22696e2d7472616e73706f7274222c22737461747573223a226163636570746564222c22637573746f6d6572223a7b226e616d65223a225a6fc3ab204578616d706c65222c22656d61696c223a22696e2d7472616e73706f7274406578616d706c652e636f6d222c2270686f6e65223a6e756c6c2c22736d7355706461746573223a66616c73657d2c2273686970546f223a7b226e616d65223a225a6fc3ab204578616d706c65222c2273747265657431223a2231204d61696e205374222c2273747265657432223a6e756c6c2c2263697479223a22506f72746c616e64222c22726567696f6e223a224d45222c22706f7374636f6465223a223034313031222c22636f756e747279223a225553227d2c2263757272656e6379223a22555344222c226c696e6573223a5b7b22736b75223a22544541222c226e616d65223a22436166c3a920544541222c227175616e74697479223a312c22756e69745072696365223a2231322e3530222c227765696768744772616d73223a3335307d5d2c22746f74616c223a2231322e3530222c2265787072657373223a66616c73652c22736869704166746572223a6e756c6c2c22686f6c64556e74696c223a6e756c6c2c22637265617465644174223a22323032362d31322d32395432323a33323a30322e3138333836385a222c226572617365644174223a6e756c6c2c22736869706d656e74223a6e756c6c7d7d', '2026-12-29 22:32:02.235857+00', '-infinity', 0);
SELECT pg_catalog.setval('queue_table.messages_id_seq', 115, true);
ALTER TABLE ONLY queue_table.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY queue_table.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (queue, id);
CREATE INDEX flyway_schema_history_s_idx ON queue_table.flyway_schema_history USING btree (success);
