package dev.waybill.orders.sms;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.sms.CampaignStatus;
import dev.waybill.contracts.sms.MessageStatus;
import dev.waybill.contracts.sms.TextMessage;
import dev.waybill.contracts.sms.Update;
import dev.waybill.servicekit.commit.Columns;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.paging.PageRequest;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
public class TextMessages {

    @ParameterObject
    record Filter(
            @Nullable UUID orderId,
            @Nullable UUID campaignId,
            @Nullable MessageStatus status) {}

    /** What may have come between a message and its sending. */
    record Standing(
            boolean optedOut,
            boolean stale,
            boolean switchedOff,
            @Nullable CampaignStatus campaign) {}

    record Step(UUID orderId, int parcel, Update update) {}

    private final JdbcClient db;

    TextMessages(JdbcClient db) {
        this.db = db;
    }

    /** Leaves out a number that its campaign already has, and an update that its parcel has had. Returns the rest. */
    List<OutgoingText> insert(List<OutgoingText> messages) {
        return db.sql("""
                insert into sms_messages (id, order_id, event, parcel, campaign_id, number, text, created_at, status, due_at, error)
                select * from unnest(?::uuid[], ?::uuid[], ?::text[], ?::integer[], ?::uuid[], ?::text[], ?::text[], ?::timestamptz[],
                                     ?::text[], ?::timestamptz[], ?::text[])
                on conflict do nothing
                returning *
                """)
                .params(Columns.of(messages.stream().map(OutgoingText::sms).toList())
                        .and(TextMessage::id)
                        .and(TextMessage::orderId)
                        .and(message ->
                                message.event() == null ? null : message.event().wireName())
                        .and(TextMessage::parcel)
                        .and(TextMessage::campaignId)
                        .and(TextMessage::to)
                        .and(TextMessage::text)
                        .and(TextMessage::createdAt)
                        .and(message -> message.status().wireName())
                        .and(TextMessage::dueAt)
                        .and(TextMessage::error)
                        .arrays())
                .query(TextMessages::message)
                .list();
    }

    /** Forgets the updates about these steps that the provider was never given, so that each can still be told later. */
    void withdraw(List<Step> steps) {
        if (steps.isEmpty()) {
            return;
        }
        db.sql("""
                delete from sms_messages where id in (
                    select id from sms_messages
                    where (order_id, event, coalesce(parcel, 1)) in (select * from unnest(?::uuid[], ?::text[], ?::integer[]))
                      and status = 'queued' and tries = 0
                    order by id for update)
                """)
                .params(Columns.of(steps)
                        .and(Step::orderId)
                        .and(step -> step.update().wireName())
                        .and(Step::parcel)
                        .arrays())
                .update();
    }

    Optional<OutgoingText> find(UUID id) {
        return db.sql("select * from sms_messages where id = ?")
                .param(id)
                .query(TextMessages::message)
                .optional();
    }

    List<OutgoingText> lock(Collection<UUID> ids) {
        return db.sql("select * from sms_messages where id = any (?) order by id for update")
                .param(ids.toArray(UUID[]::new))
                .query(TextMessages::message)
                .list();
    }

    /** The rows must be locked. */
    void update(List<OutgoingText> messages) {
        db.sql("""
                update sms_messages
                set status = new.status, tries = new.tries, due_at = new.due_at, provider_id = new.provider_id, error = new.error,
                    dropped_ids = string_to_array(new.dropped_ids, ' ')
                from unnest(?::uuid[], ?::text[], ?::integer[], ?::timestamptz[], ?::text[], ?::text[], ?::text[])
                    as new (id, status, tries, due_at, provider_id, error, dropped_ids)
                where sms_messages.id = new.id
                """)
                .params(Columns.of(messages)
                        .and(OutgoingText::id)
                        .and(message -> message.status().wireName())
                        .and(message -> message.sms().tries())
                        .and(message -> message.sms().dueAt())
                        .and(message -> message.sms().providerId())
                        .and(message -> message.sms().error())
                        .and(message -> String.join(" ", message.droppedIds()))
                        .arrays())
                .update();
    }

    Map<UUID, Standing> standings(Collection<UUID> ids) {
        Map<UUID, Standing> standings = new HashMap<>();
        RowCallbackHandler collect = row -> standings.put(
                row.getObject("id", UUID.class),
                new Standing(
                        row.getBoolean("opted_out"),
                        row.getBoolean("stale"),
                        row.getBoolean("switched_off"),
                        parse(CampaignStatus.class, row.getString("campaign"))));
        db.sql("""
                select m.id, c.status as campaign,
                       exists (select from sms_opt_outs where number = m.number) as opted_out,
                       exists (select from sms_templates where event = m.event and not enabled) as switched_off,
                       m.event is not null and exists (
                           select from sms_messages later
                           where later.order_id = m.order_id and later.event is not null
                             and coalesce(later.parcel, 1) = coalesce(m.parcel, 1) and later.created_at > m.created_at) as stale
                from sms_messages m left join sms_campaigns c on c.id = m.campaign_id
                where m.id = any (?)
                """).param(ids.toArray(UUID[]::new)).query(collect);
        return standings;
    }

    /** The provider's ids of what these numbers are known to have been sent. */
    Set<String> providerIdsFor(Collection<String> numbers) {
        return db.sql("""
                select unnest(array_remove(dropped_ids || provider_id, null)) as provider_id
                from sms_messages where number = any (?)
                """)
                .param(numbers.toArray(String[]::new))
                .query((row, number) -> row.getString("provider_id"))
                .set();
    }

    List<UUID> queued(Update event) {
        return db.sql("select id from sms_messages where event = ? and status = 'queued'")
                .param(event.wireName())
                .query((row, number) -> row.getObject("id", UUID.class))
                .list();
    }

    /** Those that need a job and have none, not even a failed one that a person could retry. */
    List<OutgoingText> withoutAJob(int limit) {
        return db.sql("""
                with tickets as materialized (
                    select payload from messaging.jobs where queue = :queue and leased_until is null
                    union all select payload from messaging.jobs where queue = :queue and leased_until is not null
                    union all select payload from messaging.failed_jobs where queue = :queue)
                select * from sms_messages where id in (
                    select id from sms_messages where status in ('queued', 'sending')
                    except select (payload::jsonb ->> 'messageId')::uuid from tickets)
                limit :limit
                """)
                .param("queue", SendMessages.QUEUE)
                .param("limit", limit)
                .query(TextMessages::message)
                .list();
    }

    /** A campaign's messages that wait for a job and are due by then, longest waiting first. */
    public List<UUID> waiting(UUID campaignId, Instant dueBy, long limit) {
        return db.sql(
                        "select id from sms_messages where campaign_id = ? and status = 'waiting' and due_at <= ? order by due_at limit ?")
                .params(campaignId, dueBy.atOffset(ZoneOffset.UTC), limit)
                .query((row, number) -> row.getObject("id", UUID.class))
                .list();
    }

    /** Stops counting at the limit. */
    public long count(UUID campaignId, MessageStatus status, long limit) {
        return db.sql(
                        "select count(*) from (select from sms_messages where campaign_id = ? and status = ? limit ?) counted")
                .params(campaignId, status.wireName(), limit)
                .query(Long.class)
                .single();
    }

    public boolean anyOpen(UUID campaignId) {
        return db.sql(
                        "select exists (select from sms_messages where campaign_id = ? and status in ('waiting', 'queued', 'sending'))")
                .param(campaignId)
                .query(Boolean.class)
                .single();
    }

    /** Newest first. */
    Page<OutgoingText> list(Filter filter, PageRequest page) {
        List<OutgoingText> rows = db.sql("""
                select * from sms_messages
                where id < :before
                  and (:order::uuid is null or order_id = :order)
                  and (:campaign::uuid is null or campaign_id = :campaign)
                  and (:status::text is null or status = :status)
                order by id desc
                limit :limit
                """)
                .param("before", page.after(UUID::fromString).orElse(Ids.HIGHEST))
                .param("order", filter.orderId())
                .param("campaign", filter.campaignId())
                .param(
                        "status",
                        filter.status() == null ? null : filter.status().wireName())
                .param("limit", page.fetchSize())
                .query(TextMessages::message)
                .list();
        return page.page(rows, OutgoingText::id);
    }

    private static OutgoingText message(ResultSet row, int number) throws SQLException {
        var sms = new TextMessage(
                row.getObject("id", UUID.class),
                row.getObject("order_id", UUID.class),
                parse(Update.class, row.getString("event")),
                row.getObject("parcel", Integer.class),
                row.getObject("campaign_id", UUID.class),
                row.getString("number"),
                row.getString("text"),
                row.getObject("created_at", OffsetDateTime.class).toInstant(),
                WireName.parse(MessageStatus.class, row.getString("status")),
                row.getInt("tries"),
                row.getObject("due_at", OffsetDateTime.class).toInstant(),
                row.getString("provider_id"),
                row.getString("error"));
        return new OutgoingText(
                sms, List.of((String[]) row.getArray("dropped_ids").getArray()));
    }

    private static <E extends Enum<E> & WireName> @Nullable E parse(Class<E> type, @Nullable String wireName) {
        return wireName == null ? null : WireName.parse(type, wireName);
    }
}
