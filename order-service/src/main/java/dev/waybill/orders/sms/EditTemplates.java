package dev.waybill.orders.sms;

import dev.waybill.contracts.sms.MessageStatus;
import dev.waybill.contracts.sms.SavedTemplate;
import dev.waybill.contracts.sms.Template;
import dev.waybill.contracts.sms.Update;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.web.EntityTags;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Rewords an order update, or switches it off together with its messages that still wait. */
@Service
class EditTemplates {

    private final Templates templates;
    private final TextMessages messages;
    private final SaveMessages save;
    private final AuditLog audit;
    private final DatabaseClock clock;

    EditTemplates(Templates templates, TextMessages messages, SaveMessages save, AuditLog audit, DatabaseClock clock) {
        this.templates = templates;
        this.messages = messages;
        this.save = save;
        this.audit = audit;
        this.clock = clock;
    }

    @Transactional
    SavedTemplate put(Update event, Wording wording, boolean enabled, @Nullable String ifMatch, Caller caller) {
        Template before = templates.lock(event);
        EntityTags.requireUnchanged(ifMatch, before.version());
        var after = new Template(event, wording.text(), enabled, before.version() + 1);
        templates.update(after);
        audit.record(
                caller,
                "sms.change_template",
                event.wireName(),
                Changes.between(before, after).of("Text", Template::text).of("Is sent", Template::enabled));
        List<UUID> queued = messages.queued(event);
        return enabled
                ? new SavedTemplate(event, after.text(), true, after.version(), queued.size(), 0)
                : new SavedTemplate(event, after.text(), false, after.version(), 0, skip(queued));
    }

    private long skip(List<UUID> ids) {
        return save
                .change(
                        ids,
                        clock.now(),
                        message -> message.status() == MessageStatus.QUEUED
                                ? message.ended(MessageStatus.SKIPPED, OutgoingText.SWITCHED_OFF)
                                : message)
                .stream()
                .filter(change -> change.before().status() == MessageStatus.QUEUED)
                .count();
    }
}
