package dev.waybill.delivery.tracking;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.servicekit.access.Sha256;
import dev.waybill.servicekit.secrets.SecretBox;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.simple.JdbcClient;

@Configuration(proxyBeanMethods = false)
class TrackingConfiguration {

    /**
     * The key is stored at the first start, so that links outlast a change of the installation's secret. It is made from
     * that secret, so that they outlast the loss of this database too.
     */
    @Bean
    TrackingLinks trackingLinks(
            JdbcClient db, TrackingSettings settings, @Value("${" + SecretBox.SETTING + "}") String secret) {
        byte[] first = Sha256.digest().digest(("tracking " + secret).getBytes(UTF_8));
        db.sql("insert into tracking_key (key) values (?) on conflict do nothing")
                .param(first)
                .update();
        byte[] key = db.sql("select key from tracking_key").query(byte[].class).single();
        return new TrackingLinks(key, settings.root(), settings.isPublished());
    }
}
