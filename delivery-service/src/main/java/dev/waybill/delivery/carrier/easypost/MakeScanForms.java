package dev.waybill.delivery.carrier.easypost;

import static java.util.Objects.requireNonNull;

import dev.waybill.contracts.shipping.ManifestView;
import dev.waybill.delivery.carrier.easypost.api.CarrierError;
import dev.waybill.delivery.carrier.easypost.api.EasyPostClient;
import dev.waybill.delivery.carrier.easypost.api.RemoteShipment;
import dev.waybill.delivery.carrier.easypost.api.ScanForm;
import dev.waybill.delivery.manifest.ListedLabel;
import dev.waybill.delivery.manifest.Manifests;
import dev.waybill.delivery.shipment.ShipmentJobs;
import dev.waybill.messaging.jobs.Job;
import dev.waybill.messaging.jobs.JobHandler;
import dev.waybill.messaging.jobs.Outcome;
import dev.waybill.messaging.jobs.WorkerSettings;
import dev.waybill.servicekit.restore.Continuity;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * Has EasyPost make one manifest, however often this is run and wherever it is cut off. EasyPost puts a label on one at
 * most, and tells which: so every run first reads a label back, and a refusal is a reason to read the others.
 */
@Service
class MakeScanForms implements JobHandler {

    private static final Duration GLANCE = Duration.ofSeconds(1);
    private static final Outcome AGAIN = Outcome.notFor(Duration.ZERO);

    private final Manifests manifests;
    private final EasyPostClient client;
    private final CarrierWork work;
    private final Continuity continuity;

    MakeScanForms(Manifests manifests, EasyPostClient client, CarrierWork work, Continuity continuity) {
        this.manifests = manifests;
        this.client = client;
        this.work = work;
        this.continuity = continuity;
    }

    @Override
    public WorkerSettings settings() {
        return work.settingsOf(Manifests.QUEUE);
    }

    @Override
    public Outcome handle(Job job) throws InterruptedException {
        if (continuity.footing().restored()) {
            return CarrierWork.AFTER_THE_RESTORE;
        }
        UUID id = ShipmentJobs.payloadOf(job, Manifests.ToMake.class).manifestId();
        if (manifests.get(id).status() != ManifestView.Status.MAKING) {
            return Outcome.done();
        }
        try {
            Optional<String> asked = manifests.referenceOf(id);
            return asked.isPresent() ? settle(id, client.readManifest(asked.get())) : make(id);
        } catch (CarrierError error) {
            if (error.kind() == CarrierError.Kind.REFUSED) {
                return fail(id, error.said());
            }
            manifests.note(id, error.summary() + ". Waybill goes on trying.");
            return Outcome.retry(error.summary());
        }
    }

    private Outcome make(UUID id) throws CarrierError, InterruptedException {
        List<ListedLabel> labels = manifests.labelsOf(id);
        if (labels.isEmpty()) {
            manifests.fail(id, "Its labels were all voided before it was made.");
            return Outcome.done();
        }
        ScanForm earlier = formOf(read(labels.get(0)));
        if (earlier != null) {
            return settle(id, earlier);
        }
        if (manifests.takeOff(id, labels.stream().filter(label -> !label.live()).toList())) {
            return AGAIN;
        }
        try {
            return settle(
                    id,
                    client.manifest(labels.stream()
                            .map(label -> requireNonNull(label.reference()))
                            .toList()));
        } catch (CarrierError refusal) {
            refusal.rethrowUnlessRefused();
            return sortOut(id, labels, refusal);
        }
    }

    /** One label that is an earlier day's, refunded or on another manifest makes EasyPost refuse them all. */
    private Outcome sortOut(UUID id, List<ListedLabel> labels, CarrierError refusal)
            throws CarrierError, InterruptedException {
        Instant today = continuity.footing().now().truncatedTo(ChronoUnit.DAYS);
        List<ListedLabel> stale = new ArrayList<>();
        List<ListedLabel> refunded = new ArrayList<>();
        for (ListedLabel label : labels) {
            RemoteShipment remote = read(label);
            ScanForm form = formOf(remote);
            if (form != null) {
                return settle(id, form);
            }
            RemoteShipment.Postage postage = remote.postage();
            if (postage == null || postage.refunded()) {
                refunded.add(label);
            } else if (postage.soldAt() != null && postage.soldAt().isBefore(today)) {
                stale.add(label);
            }
        }
        boolean anyRefunded = manifests.takeOff(id, refunded);
        return manifests.drawInstead(id, stale) || anyRefunded ? AGAIN : fail(id, refusal.said());
    }

    private Outcome settle(UUID id, ScanForm form) throws CarrierError, InterruptedException {
        if (form.failure() != null) {
            return fail(id, form.failure());
        }
        manifests.asked(id, form.id());
        if (form.file() == null) {
            return Outcome.notFor(GLANCE);
        }
        manifests.ready(id, form.trackingCodes(), client.download(form.file()));
        return Outcome.done();
    }

    /** Waits for a rate limit here, since a new run would begin the whole list again. */
    private RemoteShipment read(ListedLabel label) throws CarrierError, InterruptedException {
        while (true) {
            try {
                return client.read(requireNonNull(label.reference()));
            } catch (CarrierError error) {
                if (error.kind() != CarrierError.Kind.BUSY) {
                    throw error;
                }
                Thread.sleep(GLANCE.toMillis());
            }
        }
    }

    private Outcome fail(UUID id, String said) {
        manifests.fail(id, "The carrier made no manifest (" + said + "). Its labels will be on the next.");
        return Outcome.done();
    }

    private static @Nullable ScanForm formOf(RemoteShipment remote) {
        ScanForm form = remote.manifest();
        return form == null || form.failure() != null ? null : form;
    }
}
