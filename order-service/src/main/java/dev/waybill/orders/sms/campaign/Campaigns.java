package dev.waybill.orders.sms.campaign;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.WireName;
import dev.waybill.contracts.sms.CampaignFilter;
import dev.waybill.contracts.sms.CampaignProgress;
import dev.waybill.contracts.sms.CampaignStatus;
import dev.waybill.contracts.sms.MessageStatus;
import dev.waybill.orders.sms.Wording;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.commit.StoredJson;
import dev.waybill.servicekit.commit.Times;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
public class Campaigns {

    private final JdbcClient db;

    Campaigns(JdbcClient db) {
        this.db = db;
    }

    /** False if the name is taken. */
    boolean insert(UUID id, String name, Wording wording, CampaignFilter filter, String createdBy) {
        return db.sql(
                                "insert into sms_campaigns (id, name, text, filter, created_by) values (?, ?, ?, ?::jsonb, ?) on conflict do nothing")
                        .params(id, name, wording.text(), StoredJson.write(filter), createdBy)
                        .update()
                > 0;
    }

    public Campaign get(UUID id) {
        return one("select * from sms_campaigns where id = ?", id);
    }

    Campaign lock(UUID id) {
        return one("select * from sms_campaigns where id = ? for no key update", id);
    }

    void setStatus(UUID id, CampaignStatus status) {
        db.sql("update sms_campaigns set status = ? where id = ?")
                .params(status.wireName(), id)
                .update();
    }

    /** Notes how far the orders have been read. Null means to the end, which starts the sending. */
    void setCursor(UUID id, @Nullable String cursor) {
        db.sql("""
                update sms_campaigns
                set cursor = :cursor, prepared = :prepared, status = case when :prepared then 'sending' else status end
                where id = :id
                """)
                .param("cursor", cursor)
                .param("prepared", cursor == null)
                .param("id", id)
                .update();
    }

    /** Newest first. */
    Page<CampaignProgress> list(PageRequest page) {
        List<Campaign> rows = db.sql("select * from sms_campaigns where id < ? order by id desc limit ?")
                .params(page.after(UUID::fromString).orElse(Ids.HIGHEST), page.fetchSize())
                .query(this::campaign)
                .list();
        Page<Campaign> shown = page.page(rows, Campaign::id);
        return shown.map(this::progressOf);
    }

    CampaignProgress progressOf(Campaign campaign) {
        Map<String, Long> counts = new LinkedHashMap<>();
        Arrays.stream(MessageStatus.values()).forEach(status -> counts.put(status.wireName(), 0L));
        RowCallbackHandler collect = row -> counts.put(row.getString("status"), row.getLong("count"));
        db.sql("select status, count(*) from sms_messages where campaign_id = ? group by status")
                .param(campaign.id())
                .query(collect);
        long recipients = counts.values().stream().mapToLong(Long::longValue).sum();
        return db.sql("""
                select count(*), min(due_at) from sms_messages
                where campaign_id = ? and status = 'waiting' and due_at > now()
                """)
                .param(campaign.id())
                .query((row, number) -> new CampaignProgress(
                        campaign.id(),
                        campaign.name(),
                        campaign.text(),
                        campaign.filter(),
                        campaign.status(),
                        campaign.createdBy(),
                        campaign.createdAt(),
                        recipients,
                        counts,
                        row.getLong("count"),
                        Times.orNull(row, "min")))
                .single();
    }

    /** A failed job counts, since a person can still retry it. */
    void pauseThoseWithoutAJob() {
        db.sql("""
                update sms_campaigns c set status = 'paused'
                where status in ('preparing', 'sending')
                  and not exists (select from messaging.jobs where queue = :queue and dedupe_key = c.id::text)
                  and not exists (select from messaging.failed_jobs where queue = :queue and dedupe_key = c.id::text)
                """).param("queue", RunCampaigns.QUEUE).update();
    }

    /** Those that were cancelled, and have messages that are not yet skipped. */
    List<UUID> cancelledInPart() {
        return db.sql("""
                select id from sms_campaigns c
                where status = 'cancelled'
                  and exists (select from sms_messages where campaign_id = c.id and status = 'waiting')
                """)
                .query((row, number) -> row.getObject("id", UUID.class))
                .list();
    }

    private Campaign one(String sql, UUID id) {
        return db.sql(sql)
                .param(id)
                .query(this::campaign)
                .optional()
                .orElseThrow(() -> Refusal.notFound("campaign " + id));
    }

    private Campaign campaign(ResultSet row, int number) throws SQLException {
        return new Campaign(
                row.getObject("id", UUID.class),
                row.getString("name"),
                row.getString("text"),
                StoredJson.read(row.getString("filter"), CampaignFilter.class),
                WireName.parse(CampaignStatus.class, row.getString("status")),
                row.getBoolean("prepared"),
                row.getString("cursor"),
                row.getString("created_by"),
                row.getObject("created_at", OffsetDateTime.class).toInstant());
    }
}
